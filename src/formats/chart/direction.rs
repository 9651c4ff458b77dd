//! Whether a table's own words say that its cells speak for the columns.

use super::find::Table;
use crate::formats::text;

const ATTACKING: [&str; 2] = ["attack", "공격"];
const DEFENDING: [&str; 3] = ["defend", "방어", "수비"];
const LOSS_RATES: [&str; 5] = ["loss rate", "lose rate", "losing rate", "패배율", "패율"];
const LEGENDS: [&str; 5] = ["column wins", "column beats", "column player wins", "열이 이", "열이 행을"];

pub fn suggests_columns(table: &Table) -> bool {
    let (side, header) = (table.side.unwrap_or(0), table.header.unwrap_or(0));
    let starts = |cell: &String, words: &[&str]| words.iter().any(|word| text::key(cell).starts_with(word));
    // pandas names the columns in the corner, and the rows just below it.
    if table
        .rows
        .get(header + 1)
        .is_some_and(|row| row.filled_cells() == 1 && starts(&row.cells[row.start()], &ATTACKING))
    {
        return false;
    }
    let margin = table.rows[header..].iter().flat_map(|row| row.cells.iter().take(side));
    let corner = table.header.and_then(|header| table.rows[header].cells.get(table.side?));
    let mut above = table.rows[..header].iter().flat_map(|row| row.cells.iter().skip(side + 1));
    let mut notes =
        table.rows.iter().filter(|row| row.filled_cells() == 1).map(|row| text::key(row.cell(row.start())));
    let mut titles = table.rows[..header].iter().filter_map(|row| row.cells.get(row.start())).chain(corner);
    margin.chain(corner).any(|cell| starts(cell, &DEFENDING))
        || titles.any(|cell| starts(cell, &LOSS_RATES))
        || above.any(|cell| starts(cell, &ATTACKING))
        || notes.any(|note| LEGENDS.iter().any(|legend| note.contains(legend)))
}
