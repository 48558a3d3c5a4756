<?php
require 'includes/start.php';
$title = $lang['settings'];
include 'includes/header.php';
?>
<h1><?= $lang['settings'] ?></h1>
<?php if (isset($_POST['sender'])): ?>
<div class="success" role="status">Your settings were saved.</div>
<?php endif; ?>
<form method="post" action="settings.php">
<table>
<?php
text_row('Sender of receipts:', 'sender', 'shop@example.com', 'required');
text_row('Free shipping from:', 'free_from', '35.00', 'size="8"');
?>
</table>
<p><input type="submit" value="<?php echo TEXT_SAVE; ?>"></p>
</form>
<?php include 'includes/footer.php'; ?>
