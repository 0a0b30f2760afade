//! A thread that checks a learner's file whenever it is saved, so that the app never waits for it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use super::files;
use super::input::Input;
use crate::check::{Case, Rechecker, Stop, Update};
use crate::tui::{Event, SolutionUpdate};

/// The file's time of change is polled, since notifications fail on WSL and on network drives.
const POLL: Duration = Duration::from_millis(200);

/// Dropping it ends whatever is running, and waits until that is cleared away.
pub struct Watcher {
    orders: Arc<Mutex<Orders>>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Orders {
    case: Option<Case>,
    is_over: bool,
    /// The stamp of the file when its last check began.
    checked: Option<Stamp>,
}

fn with<T>(orders: &Mutex<Orders>, change: impl FnOnce(&mut Orders) -> T) -> T {
    change(&mut orders.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Watcher {
    pub fn start(path: PathBuf, sender: Sender<Input>) -> Self {
        let orders = Arc::<Mutex<Orders>>::default();
        let shared = orders.clone();
        let tell = move |update: Update| _ = sender.send(Input::Event(Event::Solution(SolutionUpdate(update))));
        Self { orders, thread: Some(thread::spawn(move || watch(&path, &shared, tell))) }
    }

    /// Takes the place of any puzzle that is waiting.
    pub fn run(&self, case: Case) {
        self.order(|orders| orders.case = Some(case));
    }

    fn order(&self, change: impl FnOnce(&mut Orders)) {
        with(&self.orders, change);
        self.thread.iter().for_each(|thread| thread.thread().unpark());
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.order(|orders| orders.is_over = true);
        self.thread.take().map(JoinHandle::join);
    }
}

/// When a file last changed, and its length. It is `None` for a file that is not there.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().and_then(|metadata| Ok((metadata.modified()?, metadata.len()))).ok()
}

fn has_changed(path: &Path, orders: &Mutex<Orders>) -> bool {
    with(orders, |orders| orders.checked) != Some(stamp(path))
}

fn watch(path: &Path, orders: &Arc<Mutex<Orders>>, tell: impl Fn(Update)) {
    let stop = {
        let path = path.to_owned();
        let orders = orders.clone();
        Stop::when(move || with(&orders, |orders| orders.is_over) || has_changed(&path, &orders))
    };
    let mut checker = Rechecker::new(stop);
    while !with(orders, |orders| orders.is_over) {
        let update = if has_changed(path, orders) {
            // An editor may save in two steps, with no file or half of one in between.
            thread::sleep(POLL / 4);
            with(orders, |orders| orders.checked = Some(stamp(path)));
            tell(Update::Checking);
            checker.check(files::read_source(path))
        } else if let Some(case) = with(orders, |orders| orders.case.take()) {
            checker.run(&case)
        } else {
            thread::park_timeout(POLL);
            None
        };
        update.into_iter().for_each(&tell);
    }
}
