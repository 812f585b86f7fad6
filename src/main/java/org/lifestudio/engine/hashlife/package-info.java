/**
 * The engine for regular patterns and huge steps on the plane, which computes each different square once.
 * {@code ResultComputer} explains the algorithm, and {@link org.lifestudio.engine.hashlife.HashLife} drives it.
 */
package org.lifestudio.engine.hashlife;
