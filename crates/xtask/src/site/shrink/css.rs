//! Drops a style sheet's comments and needless spaces. No rule is rewritten, so syntax that is
//! newer than this file keeps its meaning.

use anyhow::{Context, Result};

/// No space is needed after these. One before `:` or `(`, or after `)`, can change the meaning.
const TIGHT_AFTER: [char; 7] = ['{', '}', ';', ',', '>', ':', '('];
const TIGHT_BEFORE: [char; 6] = ['{', '}', ';', ',', '>', ')'];

pub(super) fn minify(source: &str) -> Result<String> {
    let mut sheet = String::new();
    let (mut rest, mut previous, mut is_spaced) = (source, "", false);
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(piece_length(rest)?);
        if piece.trim_ascii().is_empty() {
            is_spaced = !previous.is_empty();
        } else if !piece.starts_with("/*") {
            if piece == "}" && previous == ";" {
                sheet.pop();
            }
            if is_spaced && !previous.starts_with(TIGHT_AFTER) && !piece.starts_with(TIGHT_BEFORE) {
                sheet.push(' ');
            }
            sheet += piece;
            (previous, is_spaced) = (piece, false);
        }
    }
    Ok(sheet)
}

/// The length of the comment, string, escape or single character that the text starts with.
fn piece_length(text: &str) -> Result<usize> {
    if let Some(comment) = text.strip_prefix("/*") {
        return Ok(comment.find("*/").context("a comment is not closed")? + "/**/".len());
    }
    let mut characters = text.chars();
    match characters.next() {
        Some('\\') => _ = characters.next(),
        Some(quote @ ('"' | '\'')) => loop {
            match characters.next().context("a string is not closed")? {
                '\\' => _ = characters.next(),
                character if character == quote => break,
                _ => {}
            }
        },
        _ => {}
    }
    Ok(text.len() - characters.as_str().len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spaces_go() {
        let source = "/* It's a, b. */\na,\nb {\n  --ink: light-dark( #000, #fff );\n\n  > p { top: 0; }\n}\n";
        assert_eq!(minify(source).unwrap(), "a,b{--ink:light-dark(#000,#fff);>p{top:0}}");
    }

    #[test]
    fn spaces_with_a_meaning_stay() {
        for sheet in [
            "a :hover,:is(a) b,a{& b{top:calc(1px + 2px - (3px))}}",
            "@media (width:1px) and (height:1px){}",
            r#"a{content:"/* a,  b; */ \" }" '; }'}"#,
            r".a\, b{}",
        ] {
            assert_eq!(minify(sheet).unwrap(), sheet);
        }
    }

    #[test]
    fn an_open_comment_or_string_is_refused() {
        assert!(minify("a {} /*/").is_err());
        assert!(minify("a { content: 'b }").is_err());
    }
}
