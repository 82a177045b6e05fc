"""How far the marks can be trusted: seeded answers to every asked step of the bank."""
