//! Bests and averages by other measures than a game's score, for Results and for an ending.

use games_core::store::{Average, Form, Measure};

use crate::shell::{Node, format};

fn name(measure: Measure) -> &'static str {
    match measure {
        Measure::Time => "Time",
        Measure::OverPar => "Over par",
        Measure::NoFlags => "No flags",
    }
}

/// "41.20 s", "+12" or "+12.67".
fn figure(form: &Form, thousandths: Option<u32>) -> String {
    match (form.measure(), thousandths) {
        (_, None) => "–".into(),
        (Measure::Time | Measure::NoFlags, Some(ms)) => format::duration(ms),
        (Measure::OverPar, Some(over)) if over % 1_000 == 0 => {
            format!("+{}", format::number(over / 1_000))
        }
        (Measure::OverPar, Some(over)) => {
            format!("+{}", format::hundredths(over.saturating_add(5) / 10))
        }
    }
}

fn current(form: &Form, average: Average) -> String {
    match average.current {
        None if average.is_due => "DNF".into(),
        thousandths => figure(form, thousandths),
    }
}

/// The name and the best of each measure that has no averages.
pub(crate) fn plain_bests(forms: &[&Form]) -> Vec<(&'static str, String)> {
    let plain = forms.iter().filter(|form| form.averages().is_empty());
    plain.map(|form| (name(form.measure()), figure(form, form.best()))).collect()
}

/// A column for each measure that has averages, if any has.
pub(crate) fn table(forms: &[&Form]) -> Option<Node> {
    let forms: Vec<&Form> = forms.iter().copied().filter(|it| !it.averages().is_empty()).collect();
    let heading = |scope, text: &str| Node::new("th").with("scope", scope).text(text);
    let row = |title: &str, cell: &dyn Fn(&Form) -> String| {
        let cells = forms.iter().map(|form| Node::new("td").text(cell(form)));
        Node::new("tr").child(heading("row", title)).children(cells)
    };
    let mut rows = vec![row("Best game", &|form| figure(form, form.best()))];
    for (index, Average { of, .. }) in forms.first()?.averages().into_iter().enumerate() {
        rows.push(row(&format!("Average of {of}"), &|form| current(form, form.averages()[index])));
        let best = |form: &Form| figure(form, form.averages()[index].best);
        rows.push(row(&format!("Best average of {of}"), &best));
    }
    let names = forms.iter().map(|form| heading("col", name(form.measure())));
    let head = Node::new("thead").child(Node::new("tr").child(Node::new("td")).children(names));
    Some(Node::new("table").class("forms").children([head, Node::new("tbody").children(rows)]))
}

/// Goes under one or more of those tables.
pub(crate) fn method() -> Node {
    Node::new("p").class("quiet forms-method").text(
        "An average drops the best and the worst of your last 5 or 12 games. A game that was helped \
        or given up counts as the worst, and two of those make the average DNF: did not finish. \
        Moves over par need a par that is proved, so 5 × 5 has none.",
    )
}

/// What the ending of a game says of one measure: any new best, or else the longest average.
pub(crate) fn news(form: &Form, is_best: bool) -> String {
    let averages = form.averages();
    let new_best = averages.iter().rfind(|average| average.is_new_best);
    let latest = averages.iter().rfind(|average| average.is_due);
    let news = match (new_best, latest) {
        _ if is_best => format!("{}, your best", figure(form, form.best())),
        (Some(&it), _) => format!("{}, your best average of {}", current(form, it), it.of),
        (_, Some(&it)) => format!("average of {} is {}", it.of, current(form, it)),
        _ => format!("your best is {}", figure(form, form.best())),
    };
    format!("{}: {news}", name(form.measure()))
}
