//! Long numbers, rounded so that they fit a cell and cannot be taken for exact.

use super::description::{Content, Figure, ROUNDED_SIGN};

/// Any 64-bit number fits, so a residue is never rounded.
const LONGEST_IN_FULL: usize = 20;
/// Once some numbers are rounded, so are all that would be wider than they are.
const LONGEST_BESIDE_ROUNDED: usize = 9;

impl Figure<'_> {
    /// The same figure with its long numbers rounded.
    pub(crate) fn shortened(mut self) -> Self {
        if self.contents.iter().flat_map(Content::numbers).all(|it| it.len() <= LONGEST_IN_FULL) {
            return self;
        }
        for content in &mut self.contents {
            let numbers = match content {
                Content::Number(number) => vec![number],
                Content::Exits(exits) => exits.iter_mut().map(|exit| &mut exit.1).collect(),
                Content::Share(_) => Vec::new(),
            };
            numbers.into_iter().flatten().for_each(|it| *it = shorten(it, LONGEST_BESIDE_ROUNDED));
        }
        self
    }
}

/// Writes a number of more than `longest` digits as `~1.23e45`, and keeps any other text as it is.
/// `longest` must be at least 4.
pub(super) fn shorten(number: &str, longest: usize) -> String {
    let (sign, digits) = number.split_at(usize::from(number.starts_with('-')));
    if digits.len() <= longest || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return number.into();
    }
    let head = digits.bytes().take(4).fold(0, |head, digit| head * 10 + u32::from(digit - b'0'));
    let (hundredths, exponent) = match (head + 5) / 10 {
        1000 => (100, digits.len()),
        rounded => (rounded, digits.len() - 1),
    };
    format!("{ROUNDED_SIGN}{sign}{}.{:02}e{exponent}", hundredths / 100, hundredths % 100)
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn rounds_to_three_digits_and_carries_into_the_exponent() {
        assert_eq!(shorten("123456789", 9), "123456789");
        assert_eq!(shorten("1234567890", 9), "~1.23e9");
        assert_eq!(shorten("1005000000", 9), "~1.01e9");
        assert_eq!(shorten("9995000000", 9), "~1.00e10");
        assert_eq!(shorten("-2279000000", 9), "~-2.28e9");
        assert_eq!(shorten("not a number", 9), "not a number");
    }
}
