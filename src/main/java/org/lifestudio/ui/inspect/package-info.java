/**
 * The panel that says what is on the board. Start at {@link org.lifestudio.ui.inspect.InspectPanel}.
 */
package org.lifestudio.ui.inspect;
