"""What pages share, and what the window knows of them."""
