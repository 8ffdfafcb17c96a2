"""Serves Picnic Pairs on this computer. The wheel adds the built game, in site/."""
