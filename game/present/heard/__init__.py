"""What is heard: announcements, spoken faces and tones."""
