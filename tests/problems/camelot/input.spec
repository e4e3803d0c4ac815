# Camelot's usaco input, as far as the language goes. A column's letter cannot depend on the number
# of columns, so that is fixed. With at least five rows the knights can always gather.
rows in 5..30, "8"
king_column in {A, B, C, D, E, F, G, H}, king_row in 1..rows
repeat 0..8*rows distinct: column in {A, B, C, D, E, F, G, H}, row in 1..rows
