//! A chart on the page.

use super::{Chart, Kind, Series, plot};
use crate::shell::Node;

impl Chart {
    /// The picture, with its title, its key and its numbers.
    pub fn node(&self) -> Node {
        let chart = Node::new("div")
            .class("chart")
            .child(Node::new("p").class("chart-title").text(&self.title));
        match self.kind {
            Kind::Bars => chart.children(plot::bars(self)),
            Kind::Heat => chart.child(plot::heat(self)).child(self.key()).child(self.numbers()),
            _ => chart.child(plot::on_axes(self)).child(self.key()).child(self.numbers()),
        }
    }

    fn key(&self) -> Node {
        let entry = |class: &str, name: &str| Node::new("li").class(class).text(name);
        let expected =
            self.expected.as_ref().map(|(name, v)| format!("{name}: {}", self.unit.format(*v)));
        let entries = match self.kind {
            Kind::Heat => vec![
                entry("under", "Less"),
                entry("even", &expected.unwrap_or_default()),
                entry("over", "More"),
            ],
            _ => {
                let series =
                    self.series.iter().map(|series| entry(series.tone.class(), &series.name));
                series.chain(expected.map(|text| entry("expected", &text))).collect()
            }
        };
        Node::new("ul").class("chart-key").children(entries)
    }

    fn numbers(&self) -> Node {
        let heading = |scope, text: &str| Node::new("th").with("scope", scope).text(text);
        let names = self.series.iter().map(|series| heading("col", &series.name));
        let head = Node::new("tr").child(heading("col", &self.axes[0])).children(names);
        let rows = self.labels.iter().enumerate().map(|(index, label)| {
            let value = |series: &Series| series.values.get(index).map(|&v| self.unit.format(v));
            let cells =
                self.series.iter().map(|s| Node::new("td").text(value(s).unwrap_or_default()));
            Node::new("tr").child(heading("row", label)).children(cells)
        });
        let table = Node::new("table").child(Node::new("tbody").child(head).children(rows));
        let scroller = Node::new("div").class("scroller").with("tabindex", 0).child(table);
        Node::new("details").child(Node::new("summary").text("The numbers")).child(scroller)
    }
}
