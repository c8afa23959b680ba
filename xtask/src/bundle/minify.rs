//! Prints tokens with the least whitespace that keeps them apart.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};

/// Editors and submission forms handle very long lines badly.
const MAX_LINE_LENGTH: usize = 400;

/// The pairs of characters that mean something else without a space between them.
const OPERATORS: &str = ":: -> <- => == != <= >= && << += -= *= /= %= ^= &= |= .. .= // /* ##";

#[derive(Default)]
pub struct Minifier {
    pub text: String,
    /// The offset in `text` of each token, and its span in the source.
    pub spans: Vec<(usize, Span)>,
}

impl Minifier {
    pub fn write_tokens(&mut self, code: TokenStream) {
        let mut previous = None;
        for token in code {
            let text = &mut self.text;
            if text.ends_with([';', '}', ','])
                && text.len() - text.rfind('\n').unwrap_or(0) > MAX_LINE_LENGTH
            {
                text.push('\n');
            } else if previous.is_some_and(|previous| needs_space_between(&previous, &token)) {
                text.push(' ');
            }
            if let TokenTree::Group(group) = &token {
                let [open, close] = match group.delimiter() {
                    Delimiter::Parenthesis => ['(', ')'],
                    Delimiter::Brace => ['{', '}'],
                    Delimiter::Bracket => ['[', ']'],
                    Delimiter::None => [' ', ' '],
                };
                text.push(open);
                self.write_tokens(group.stream());
                self.text.push(close);
            } else {
                self.spans.push((text.len(), token.span()));
                text.push_str(&token.to_string());
            }
            previous = Some(token);
        }
    }
}

fn needs_space_between(left: &TokenTree, right: &TokenTree) -> bool {
    use TokenTree::*;
    match (left, right) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        (Ident(_), Punct(right)) => "#'".contains(right.as_char()),
        (Literal(left), Punct(_)) => left.to_string().ends_with('.'),
        (Punct(left), Punct(right)) => {
            let pair = String::from_iter([left.as_char(), right.as_char()]);
            left.spacing() == Spacing::Alone
                && OPERATORS.split(' ').any(|operator| operator == pair)
        }
        (Punct(left), Literal(_)) => left.as_char() == '#',
        _ => false,
    }
}
