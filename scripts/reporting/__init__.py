"""Reading results folders, and making plots, pages and comparisons from them."""
