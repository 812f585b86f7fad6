/**
 * Where the user points, with which tool, and the paste that follows the pointer. Start at
 * {@link org.lifestudio.ui.edit.Pointer}.
 */
package org.lifestudio.ui.edit;
