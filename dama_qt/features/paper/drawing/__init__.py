"""Pages as lists of things to draw, the same for the preview, a PDF and a printer. The unit is a tenth of a mm."""
