"""The gradebook as files for Excel, Canvas, Moodle and PowerSchool."""
