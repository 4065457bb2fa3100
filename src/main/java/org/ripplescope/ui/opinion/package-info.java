/** The pages on which the user searches for leaders and browses topics. */
@NullMarked
package org.ripplescope.ui.opinion;

import org.jspecify.annotations.NullMarked;
