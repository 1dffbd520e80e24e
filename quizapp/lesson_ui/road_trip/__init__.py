"""What people see of a Road Trip."""
