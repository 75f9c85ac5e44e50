"""Decks and roll tables, from and to files.

`sheets` and `foundry` read a file into `found.Table`s, with `ranges` and `effects` for its cells.
A sheet's `layout` is told from its `headings` and its content.
`lists` and `parting` find the tables in a text or a sheet, and `joining` makes one of several.
`plan` settles each table's name, kind and die. `export` writes what `sheets` reads back.
"""
