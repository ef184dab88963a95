"""What players send: each new post and PM is read here and passed on."""
