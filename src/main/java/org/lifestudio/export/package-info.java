/**
 * Pictures and animations of a board. Start at {@link org.lifestudio.export.Picture} and
 * {@link org.lifestudio.export.Animation}.
 */
package org.lifestudio.export;
