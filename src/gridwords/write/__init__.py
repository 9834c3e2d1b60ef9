"""Plain records to text: tables, JSON, CSV, SVG and HTML."""
