"""`modbot play`: a practice game in the browser, against synths."""
