pub mod c {
    pub mod edits;
    mod prelude;
    mod sites;
}
pub mod edits;
pub mod java {
    pub mod edits;
    mod sites;
}
pub mod python {
    pub mod edits;
}
