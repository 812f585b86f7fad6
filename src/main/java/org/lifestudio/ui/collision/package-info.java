/** Lists the ways in which two objects can meet. Start at {@link org.lifestudio.ui.collision.CollisionSection}. */
package org.lifestudio.ui.collision;
