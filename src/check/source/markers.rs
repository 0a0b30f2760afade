//! The comments with which an editor's LeetCode plugin marks the part of a file that it submits.

use std::ops::Range;

use crate::teach::source::Node;

/// From the plugins for VS Code, leetgo, the JetBrains editors and Neovim.
const STARTS: [&str; 4] = ["@lc code=start", "@lc code=begin", "leetcode submit region begin", "@leet start"];
const ENDS: [&str; 3] = ["@lc code=end", "leetcode submit region end", "@leet end"];

/// The parts of a file that are submitted. With no markers, that is the whole file.
#[derive(Default)]
pub struct Submitted {
    regions: Vec<Range<usize>>,
}

impl Submitted {
    pub fn find(root: Node<'_>) -> Self {
        let mut regions = Vec::new();
        let mut start = None;
        for comment in root.descendants().filter(|node| node.kind().ends_with("comment")) {
            let has = |markers: &[&str]| markers.iter().any(|marker| comment.text().contains(marker));
            if has(&STARTS) {
                start = start.or(Some(comment.range().end));
            } else if has(&ENDS) {
                regions.extend(start.take().map(|start| start..comment.range().start));
            }
        }
        regions.extend(start.map(|start| start..usize::MAX));
        Self { regions }
    }

    pub fn overlaps(&self, range: &Range<usize>) -> bool {
        let next = self.regions.partition_point(|region| region.end <= range.start);
        self.regions.is_empty() || self.regions.get(next).is_some_and(|region| region.start < range.end)
    }
}
