"""Plain records to text: tables, JSON, CSV and SVG."""
