//! Finding the file behind a symbolic link.

use std::path::{Path, PathBuf};

/// The longest chain of symbolic links that is followed, as on Linux.
const MOST_LINKS: usize = 40;

/// Where the links that start at `path` end, or `path` itself if it is no link. No file need be there.
///
/// `canonicalize` would not do: it needs the file, and it fails on some Windows drives.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}
