//! Undoing what word processors, web pages and programs do to a text.

/// The longest tag that is taken for one.
const TAG_BYTES: usize = 60;

/// A line with plain characters in place of typographic, escaped and foreign ones.
pub(crate) fn plain_line(line: &str) -> String {
    let mut line: String = line.replace('…', "...").chars().filter_map(plain_symbol).collect();
    if line.contains("://") {
        line = percent_encoding::percent_decode_str(&line).decode_utf8_lossy().into();
    }
    if line.contains(['&', '\\']) {
        let escapes =
            [("&nbsp;", " "), ("&quot;", "\""), ("&#10;", "/"), ("\\n", "/"), ("\\r", "")];
        for (escaped, meant) in escapes {
            line = line.replace(escaped, meant);
        }
    }
    if line.contains("</td>") {
        line = line.replace("> </td>", "></td>").replace("></td>", ">.</td>").replace("</td>", " ");
    }
    line
}

fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        ' '..='~' | '\t' => symbol,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{FE0F}' | '\u{20E3}' | '\u{1A}' | '\0' => {
            return None;
        }
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xFEE0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' | '⬜' | '◻' | '⬛' | '■' | '○' | '×' => {
            '.'
        }
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        '“' | '”' | '‘' | '’' => '"',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

/// A line without the tags of forums and web pages, such as `[code]` and `</pre>`.
pub(crate) fn without_tags(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(open) = rest.find(['[', '<']) {
        let (before, from) = rest.split_at(open);
        let skipped = tag_length(from.as_bytes());
        kept += before;
        kept.extend(from.chars().take(usize::from(skipped.is_none())));
        rest = from.split_at(skipped.unwrap_or(1)).1;
    }
    kept + rest
}

fn tag_length(text: &[u8]) -> Option<usize> {
    let close = if text[0] == b'[' { b']' } else { b'>' };
    let inside = &text[1..text.iter().take(TAG_BYTES).position(|&byte| byte == close)?];
    let name = inside.strip_prefix(b"/").unwrap_or(inside);
    let is_named = name.first().is_some_and(|c| c.is_ascii_alphabetic() && !b"xX".contains(c));
    (is_named && !inside.contains(&b',')).then_some(inside.len() + 2)
}

pub(crate) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') || line.trim_start().starts_with("//")
}
