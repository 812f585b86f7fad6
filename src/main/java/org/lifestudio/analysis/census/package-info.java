/**
 * Counting the objects that a pattern settles into. Start at {@link org.lifestudio.analysis.census.Census}.
 * {@code ObjectFinder} splits ash into objects, {@code Species} gives each
 * its apgcode, and {@code Names} its common name.
 */
package org.lifestudio.analysis.census;
