"""The games' pages and the table in the browser. They read the store, and only queue orders."""
