//! The printing functions, and every `Answer` impl.

use super::buffer::Output;
use crate::grid::cell::Cell;
use crate::grid::values::Grid;
use crate::tiled::depths::Depths;

/// Prints `answer` and ends the line.
///
/// A closed pipe ends the program with status 0. Any other failed write ends it with status 1.
///
/// # Examples
///
/// ```
/// grid_bfs::print((2, 1)); // 2 1
/// grid_bfs::print(None::<usize>); // -1
/// ```
pub fn print(answer: impl Answer) {
    print_lines([answer]);
}

/// Prints each of `answers` on its own line. It is buffered, so faster than repeated [`print()`].
///
/// # Complexity
///
/// O(length of the text).
///
/// # Examples
///
/// ```
/// grid_bfs::print_lines((1..=3).map(|x| (x, x * x)));
/// ```
pub fn print_lines(answers: impl IntoIterator<Item = impl Answer>) {
    let mut output = Output { bytes: Vec::with_capacity(64), decimal_table: Vec::new() };
    for answer in answers {
        answer.write(&mut output);
        output.end_line();
    }
    output.flush();
}

/// A value that [`print()`] accepts.
///
/// Integers, text and characters print as themselves, and `None` as `-1`. A [`Cell`], a pair, a
/// triple, a slice, an array or a `Vec` prints its values with spaces between them. A [`Grid`] or
/// [`Depths`] prints one line per row.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Answer, Output};
///
/// struct Verdict(bool);
/// impl Answer for Verdict {
///     fn write(&self, output: &mut Output) {
///         if self.0 { "Yes" } else { "No" }.write(output);
///     }
/// }
/// grid_bfs::print(Verdict(true));
/// ```
pub trait Answer {
    /// Appends the value to the current line.
    fn write(&self, output: &mut Output);
}

macro_rules! impl_answer_for_integers {
    ($($integer:ty),*) => {$(
        impl Answer for $integer {
            #[inline]
            fn write(&self, output: &mut Output) {
                output.write_integer(*self as i128);
            }
        }
    )*};
}

impl_answer_for_integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl Answer for str {
    #[inline]
    fn write(&self, output: &mut Output) {
        output.write_text(self);
    }
}

impl Answer for String {
    #[inline]
    fn write(&self, output: &mut Output) {
        output.write_text(self);
    }
}

impl Answer for char {
    #[inline]
    fn write(&self, output: &mut Output) {
        output.write_text(self.encode_utf8(&mut [0; 4]));
    }
}

impl<T: Answer + ?Sized> Answer for &T {
    #[inline]
    fn write(&self, output: &mut Output) {
        T::write(self, output);
    }
}

impl<T: Answer> Answer for Option<T> {
    #[inline]
    fn write(&self, output: &mut Output) {
        match self {
            Some(value) => value.write(output),
            None => output.write_integer(-1),
        }
    }
}

impl<T: Answer> Answer for [T] {
    fn write(&self, output: &mut Output) {
        self.iter().for_each(|value| value.write(output));
    }
}

impl<T: Answer, const N: usize> Answer for [T; N] {
    fn write(&self, output: &mut Output) {
        self[..].write(output);
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(&self, output: &mut Output) {
        self[..].write(output);
    }
}

impl<A: Answer, B: Answer> Answer for (A, B) {
    #[inline]
    fn write(&self, output: &mut Output) {
        self.0.write(output);
        self.1.write(output);
    }
}

impl<A: Answer, B: Answer, C: Answer> Answer for (A, B, C) {
    #[inline]
    fn write(&self, output: &mut Output) {
        (&self.0, (&self.1, &self.2)).write(output);
    }
}

impl Answer for Cell {
    #[inline(always)]
    fn write(&self, output: &mut Output) {
        if self.row | self.col < 1 << 16 {
            return output.write_biased_numbers(&[self.row as u32 + 1, self.col as u32 + 1]);
        }
        // An index that `Cell::step` has wrapped prints as a negative number.
        output.write_integer(self.row as isize as i128);
        output.write_integer(self.col as isize as i128);
    }
}

impl<T: Answer> Answer for Grid<T> {
    fn write(&self, output: &mut Output) {
        for row in 0..self.rows() {
            if row > 0 {
                output.end_line();
            }
            self.row(row).write(output);
        }
    }
}

impl Answer for Depths {
    fn write(&self, output: &mut Output) {
        let (row_count, column_count) = self.get_size();
        let mut biased_depths = vec![0; column_count + 7];
        for row in 0..row_count {
            if row > 0 {
                output.end_line();
            }
            self.decode_row(row, &mut biased_depths);
            output.write_biased_row(&biased_depths[..column_count]);
        }
    }
}
