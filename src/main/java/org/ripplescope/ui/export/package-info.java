/** The dialogs that export and combine tables and figures. */
@NullMarked
package org.ripplescope.ui.export;

import org.jspecify.annotations.NullMarked;
