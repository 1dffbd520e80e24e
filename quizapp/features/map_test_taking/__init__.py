"""Map tests on devices: a student's way in and result, and the teacher's regrading."""
