/** Controls that several screens share. */
@NullMarked
package org.ripplescope.ui.kit;

import org.jspecify.annotations.NullMarked;
