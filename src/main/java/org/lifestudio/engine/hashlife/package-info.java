/**
 * The engine for regular patterns and huge steps on the plane, which computes each different square once.
 * {@code ResultComputer} explains the algorithm, and {@link org.lifestudio.engine.hashlife.HashedPlane} drives it.
 * Two states and many differ only in their leaves: see {@code BaseCase}.
 */
package org.lifestudio.engine.hashlife;
