"""What admins do at the editor's desk."""
