/**
 * Everything that the user can do, each defined once for menus, buttons and keys. Start at
 * {@link org.lifestudio.ui.action.Action}.
 */
package org.lifestudio.ui.action;
