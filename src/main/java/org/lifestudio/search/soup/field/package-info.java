/**
 * Settling many soups quickly. Start at {@link org.lifestudio.search.soup.field.SoupSettler}.
 *
 * <p>Each soup runs on a {@code SoupField}, a fixed bitmap of which only the changing bands are computed, and
 * {@code FieldStepper} computes those of several soups in one call of the kernel. {@code LiftedShips} keeps the spaceships
 * that are clear of everything as bare positions. Once a field is at rest, {@code AshTable} cuts it into clusters and
 * looks them up. A soup that does not fit this scheme goes on under the general analysis, so the shortcuts never change a
 * result.
 */
package org.lifestudio.search.soup.field;
