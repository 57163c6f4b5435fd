"""Na and Lee's counterfactuals by a walk in a StarGAN's latent space, and the comparison that they did not run."""
