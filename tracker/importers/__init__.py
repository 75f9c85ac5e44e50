"""Reading the files that GMs already have. Nothing here writes: saving is the rules' job.

    bytes → Source → Importer.read(source, reading) → values → a preview, or the rules

- A `source.Source` is one file or paste. Its `shape` is told from its content. Its `text`, `json`,
  `xml`, `members` and `grids` are each parsed once, within `limits`, or raise `Malformed`.
- A `grids.Grid` is one sheet or table as numbered rows of tidy text. `columns.match` finds its
  headings, and gives records by column key, with the user's own choices laid over the aliases.
- A `reading.Reading` carries those choices in, and problems and notices out. A reader notes each
  problem and goes on, so that all are shown at once. One problem stops the whole import.
- An `importer.Importer` is one kind of thing to import. List it in `registry.IMPORTERS`, and
  `woundtrack import` offers it.
- For a page, call `tracker.views.importing.respond` from a view marked `@bodies.takes_uploads()`,
  with templates that extend `imports/page.html` and `imports/preview.html`. The browser keeps the
  file and sends it with each step, so the server stores nothing between preview and import.
"""
