//! Waits until a file is saved, however that is done.
//!
//! Many editors write another file and rename it, so folders are watched, and an event is only a reason to look at
//! the files. They are looked at now and then anyway: a shared folder, as under WSL or Docker, may send no event.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant, SystemTime};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

const TICK: Duration = Duration::from_millis(50);
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// A save may take several steps. It is over when nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(100);

/// `None` for a file that is not there.
type Stamp = Option<(SystemTime, u64)>;

pub struct Saves {
    stamps: BTreeMap<PathBuf, Stamp>,
    watcher: Option<RecommendedWatcher>,
    events: Receiver<()>,
    /// Keeps the channel open where the system gives no watcher.
    _sender: SyncSender<()>,
}

impl Saves {
    pub fn new() -> Self {
        let (sender, events) = sync_channel(1);
        let waker = sender.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = waker.try_send(());
            }
        });
        Self { stamps: BTreeMap::new(), watcher: watcher.ok(), events, _sender: sender }
    }

    /// Adds files to those that are watched. They need not exist.
    pub fn watch(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        let mut folders = BTreeSet::new();
        for file in files {
            // Through a link, the change is in the folder of its target.
            folders.extend(file.canonicalize().ok().and_then(|target| target.parent().map(Path::to_owned)));
            self.stamps.entry(file).or_insert_with_key(|file| stamp(file));
        }
        let Some(watcher) = &mut self.watcher else { return };
        for folder in folders {
            let _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
        }
    }

    /// Returns when a file has changed, or when it `should_stop`.
    pub fn wait(&mut self, should_stop: impl Fn() -> bool) {
        let mut last_look = Instant::now();
        while !should_stop() {
            if self.events.recv_timeout(TICK).is_ok() || last_look.elapsed() >= BETWEEN_LOOKS {
                if self.look() {
                    return;
                }
                last_look = Instant::now();
            }
        }
    }

    /// Returns when the files have stopped changing, or when it `should_stop`.
    pub fn settle(&mut self, should_stop: impl Fn() -> bool) {
        while !should_stop() {
            std::thread::sleep(QUIET);
            if !self.look() {
                return;
            }
        }
    }

    /// Whether a file has changed since the last look.
    fn look(&mut self) -> bool {
        let mut has_changed = false;
        for (file, known) in &mut self.stamps {
            let now = stamp(file);
            has_changed |= now != *known;
            *known = now;
        }
        has_changed
    }
}

fn stamp(file: &Path) -> Stamp {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
