"""What can be asked of the lab: test one variant, compare several, or suggest one."""
