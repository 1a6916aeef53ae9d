"""What stands on the pages of each kind of printout. Each yields its pages one by one."""
