package org.lifestudio.format;

import org.lifestudio.core.World;

/** All that a pattern file holds. */
public record PatternFile(World world, Description description) {}
