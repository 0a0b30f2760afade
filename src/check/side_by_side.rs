//! Does several pieces of work at once, and hands their results over in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Each of the `threads` does its items with a worker of its own. If `take` fails, the items that are left are not done.
pub fn side_by_side<Item: Sync, Done: Send, Failure, Worker: FnMut(&Item) -> Done>(
    items: &[Item],
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut take: impl FnMut(Done) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let next = AtomicUsize::new(0);
    let work = |sender: mpsc::Sender<(usize, Done)>| {
        let mut worker = new_worker();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            if sender.send((index, worker(item))).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads.min(items.len())) {
            scope.spawn(|| work(sender));
        }
        let mut early: BTreeMap<usize, Done> = BTreeMap::new();
        let mut due = 0;
        for (index, done) in results {
            early.insert(index, done);
            while let Some(done) = early.remove(&due) {
                take(done)?;
                due += 1;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_although_the_first_item_ends_last() {
        let finished = AtomicUsize::new(0);
        let work = |&item: &usize| {
            while item == 0 && finished.load(Ordering::SeqCst) < 3 {
                thread::yield_now();
            }
            finished.fetch_add(1, Ordering::SeqCst);
            item
        };
        let mut taken = Vec::new();
        let take = |item| {
            taken.push(item);
            Ok::<(), ()>(())
        };
        side_by_side(&[0, 1, 2, 3], 2, || work, take).unwrap();
        assert_eq!(taken, [0, 1, 2, 3]);
    }
}
