//! The check that an index is in range, with a message that names both values.

/// Returns `index`, or panics unless it is below `count`. `names` describe the two.
#[inline]
#[track_caller]
pub fn check_index(index: usize, count: usize, names: &[&str; 2]) -> usize {
    if index < count { index } else { panic_on_index(index, count, names) }
}

#[cold]
#[track_caller]
fn panic_on_index(index: usize, count: usize, names: &[&str; 2]) -> ! {
    // An index that has wrapped below 0 prints as a negative number.
    panic!("{} {} is out of bounds for {} {}", names[0], index as isize, names[1], count)
}
