//! What a game's tests have in common. It is made once, by the first test that asks for it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use crate::game::Size;
use crate::problem::{Adapter, Builtin, Complete, FormId, ParsedInput, Prediction};
use crate::rng::Rng;

/// How many random inputs are generated of each size that is quick to run.
const QUICK_SIZES: [(Size, u64); 3] = [(Size::Tiny, 300), (Size::Small, 300), (Size::Medium, 60)];
const DRAWS_PER_BOUNDARY: u64 = 30;
const LARGE_DRAWS: u64 = 2;

static SHARED: Mutex<BTreeMap<&str, &Shared>> = Mutex::new(BTreeMap::new());

pub struct Shared {
    /// It keeps its plan.
    pub game: Box<dyn Builtin>,
    generate: fn() -> Generated,
    generated: OnceLock<Generated>,
    planned: OnceLock<Vec<Planned>>,
}

/// Inputs of every size and shape.
pub struct Generated {
    pub quick: Vec<String>,
    pub heavy: Vec<String>,
}

/// An input of the plan, with what the official rules and each form do on it.
pub struct Planned {
    pub parsed: Box<dyn ParsedInput>,
    official: Prediction,
    pub by_form: Vec<Prediction>,
}

impl Shared {
    pub fn of<G: Complete>() -> &'static Self {
        let make = || Self {
            game: Box::new(Adapter::<G>::new()),
            generate: Generated::new::<G>,
            generated: OnceLock::new(),
            planned: OnceLock::new(),
        };
        SHARED.lock().unwrap().entry(G::ABOUT.id).or_insert_with(|| Box::leak(Box::new(make())))
    }

    pub fn generated(&self) -> &Generated {
        self.generated.get_or_init(self.generate)
    }

    /// In the order of the plan.
    pub fn planned(&self) -> &[Planned] {
        self.planned.get_or_init(|| {
            let inputs = &self.game.plan().inputs;
            inputs.iter().map(|input| Planned::new(&*self.game, input)).collect()
        })
    }
}

impl Generated {
    fn new<G: Complete>() -> Self {
        let mut quick = Vec::new();
        for (size, count) in QUICK_SIZES {
            quick.extend(draws(count, |rng| G::random(rng, size)));
        }
        for shape in G::BOUNDARIES {
            quick.extend(draws(DRAWS_PER_BOUNDARY, shape.make));
        }

        let mut heavy = draws(LARGE_DRAWS, |rng| G::random(rng, Size::Large));
        for shape in G::FULL_SIZE {
            heavy.extend(draws(1, shape.make));
        }
        Self { quick, heavy }
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.quick.iter().chain(&self.heavy)
    }
}

fn draws<I: ToString>(count: u64, make: impl Fn(&mut Rng) -> I) -> Vec<String> {
    (0..count).map(|seed| make(&mut Rng::new(seed, 0)).to_string()).collect()
}

impl Planned {
    fn new(game: &dyn Builtin, input: &str) -> Self {
        let parsed = game.parse(input).unwrap();
        let official = parsed.predict(&[]);
        let by_form = (0..game.form_count()).map(|form| parsed.predict(&[form])).collect();
        Self { parsed, official, by_form }
    }

    pub fn exposes(&self, form: FormId) -> bool {
        self.by_form[form] != self.official
    }
}

/// A game's folder in `tests/cases` or `tests/programs`.
pub fn fixtures(kind: &str, game: &dyn Builtin) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(kind).join(game.id())
}

/// The files of inputs whose answers several independent programs agree on, sorted.
pub fn stored_inputs(game: &dyn Builtin) -> Vec<PathBuf> {
    let entries = fs::read_dir(fixtures("cases", game)).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
    files.sort();
    files
}
