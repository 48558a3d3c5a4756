<?php
require 'includes/start.php';

if (isset($_POST['user'])) {
    if (empty($_POST['password'])) {
        $error = 'Type your password.';
    } else {
        header('Location: index.php');
        exit;
    }
}
?>
<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"><title>Sign in</title><link rel="icon" href="images/leaf.svg"><link rel="stylesheet" href="css/admin.css"></head>
<body>
<div id="content">
<h1><?php echo SHOP_NAME; ?></h1>
<?php if (isset($error)) { ?><div class="error" role="alert"><?php echo $error; ?></div><?php } ?>
<form method="post" action="login.php">
<table>
<tr><td class="label">User name:</td><td><input name="user" required></td></tr>
<tr><td class="label">Password:</td><td><input type="password" name="password"></td></tr>
</table>
<p><input type="submit" value="Sign in"></p>
</form>
</div>
</body>
</html>
