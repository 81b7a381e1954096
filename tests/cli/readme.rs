//! The READMEs show what their example really prints.

use crate::home::Home;

#[test]
fn the_example_prints_what_is_shown() {
    for readme in [include_str!("../../README.md"), include_str!("../../README.ko.md")] {
        let command = readme.lines().find_map(|line| line.strip_prefix("cargo run --release -- ")).unwrap();
        let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
        let home = Home::new();
        home.write("examples/17143_shark.py", include_str!("../../examples/17143_shark.py"));
        let printed = home.run(&command.split(' ').chain(["--fix-time", "600"]).collect::<Vec<_>>()).stdout;
        // The first line ends with this machine's version of Python.
        let [shown, printed] =
            [shown, &printed].map(|text| (text.split_once('(').unwrap().0, text.split_once('\n').unwrap().1));
        assert_eq!(shown, printed);
    }
}
