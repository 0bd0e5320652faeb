"""The figures on the desk's Readers page: how many people play, finish and come back."""
