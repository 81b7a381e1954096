//! Work on several threads.

use std::sync::Mutex;

use crate::fault::Fault;

/// Runs `work` on every item, `jobs` at a time, and keeps their order.
pub fn map<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    work: impl Fn(&T) -> Result<R, Fault> + Sync,
) -> Result<Vec<R>, Fault> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().ok()?.next();
    let mut results = gather(jobs, || std::iter::from_fn(next).map(|(at, item)| (at, work(item))).collect());
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs `worker` on `jobs` threads, and joins their results.
pub fn gather<R: Send>(jobs: usize, worker: impl Fn() -> Vec<R> + Sync) -> Vec<R> {
    std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..jobs).map(|_| scope.spawn(&worker)).collect();
        let mut results = worker();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// Things that are costly to make, and serve one thread at a time.
pub struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Lends a free one to `work`, or a new one from `make`.
    pub fn lend<R>(
        &self,
        make: impl FnOnce() -> Result<T, Fault>,
        work: impl FnOnce(&mut T) -> Result<R, Fault>,
    ) -> Result<R, Fault> {
        let free = self.0.lock().ok().and_then(|mut free| free.pop());
        let mut thing = free.map_or_else(make, Ok)?;
        let result = work(&mut thing)?;
        if let Ok(mut free) = self.0.lock() {
            free.push(thing);
        }
        Ok(result)
    }
}
